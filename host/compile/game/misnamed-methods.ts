import * as as from "assemblyscript";
import { ENGINE, isGameSource } from "./sources";

/** What other engines call a callback, and the stems of ours that it may stand for. */
const SYNONYMS: Map<string, string[]> = new Map([
  ["render", ["draw"]],
  ["collision", ["collide"]],
  ["collisionenter", ["collideenter"]],
  ["collisionexit", ["collideexit"]],
  ["input", ["handleinput"]],
  ["init", ["start"]],
  ["start", ["init"]],
  ["create", ["init", "start"]],
  ["ready", ["init", "start"]],
  ["destroy", ["remove"]],
]);

/**
 * Refuses a method that was meant to override a callback, such as `draw` for an object's `onDraw`.
 * Nothing calls it, so the game would run as if it were not there.
 */
export function refuseMisnamedMethods(program: as.Program): void {
  for (const owner of program.managedClasses.values()) {
    if (!isGameSource(owner.declaration.range.source)) continue;
    const inherited = [...(owner.base?.members?.values() ?? [])];
    for (const method of owner.prototype.instanceMembers?.values() ?? []) {
      if (!(method instanceof as.FunctionPrototype) || owner.base?.getMember(method.name)) continue;
      const meant = inherited.find((member) => isMeant(member, method.name));
      if (!meant || isCalled(program, method)) continue;
      const message = `Nothing calls ${method.name}. The engine calls ${meant.name}: rename it, or call it yourself.`;
      program.error(as.DiagnosticCode.User_defined_0, method.identifierNode.range, message);
    }
  }
}

function isMeant(member: as.Element, name: string): boolean {
  if (!(member instanceof as.FunctionPrototype) || !isCallback(member)) return false;
  return [stemOf(name), ...(SYNONYMS.get(stemOf(name)) ?? [])].includes(stemOf(member.name));
}

/** A callback is a method that the engine leaves empty, or whose name says so. */
function isCallback({ name, declaration, bodyNode }: as.FunctionPrototype): boolean {
  if (!declaration.range.source.internalPath.startsWith(ENGINE)) return false;
  const isEmpty = bodyNode instanceof as.BlockStatement && bodyNode.statements.length === 0;
  return isEmpty || /^(on[A-Z]|update$)/.test(name);
}

function stemOf(name: string): string {
  return name.replaceAll("_", "").toLowerCase().replace(/^on/, "");
}

/** The compiler resolves a method only when code reaches it. */
function isCalled(program: as.Program, { declaration }: as.FunctionPrototype): boolean {
  const instances = [...program.instancesByName.values()];
  return instances.some((each) => each instanceof as.Function && each.declaration === declaration);
}
