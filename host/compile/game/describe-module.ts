import { decode } from "@jridgewell/sourcemap-codec";
import { PropertyPrototype, type Class, type Program } from "assemblyscript";
import type { ClassLayout, FieldLayout, FunctionInfo } from "../../runtime/debug-info";
import { readStructure } from "../../wasm/structure";

/** Shares out a source map's lines among the functions of its wasm. */
export function describeFunctions(
  wasm: Uint8Array,
  names: string[],
  sourceMap: string,
): FunctionInfo[] {
  const { sources, mappings } = JSON.parse(sourceMap) as { sources: string[]; mappings: string };
  const lines = decode(mappings)[0].flatMap((segment) => {
    if (segment.length === 1) return [];
    const [offset, file, line, column] = segment;
    return { offset, location: { file: sources[file], line: line + 1, column: column + 1 } };
  });
  // Bodies and lines both come in the order of their offsets.
  let next = 0;
  const firstFrom = (offset: number): number => {
    while (next < lines.length && lines[next].offset < offset) next++;
    return next;
  };
  return readStructure(wasm).bodies.map(({ start, end }, index) => ({
    name: names[index],
    end,
    lines: lines.slice(firstFrom(start), firstFrom(end)),
  }));
}

/** The layout of every class whose objects live on the heap, by runtime id. */
export function describeClasses(program: Program): Record<number, ClassLayout> {
  const layouts = [...program.managedClasses].map(([id, type]) => [
    id,
    { name: withoutPaths(type.internalName), base: type.base?.id, fields: ownFields(type) },
  ]);
  return Object.fromEntries(layouts);
}

function ownFields(owner: Class): FieldLayout[] {
  return [...(owner.members?.values() ?? [])].flatMap((member) => {
    const field = member instanceof PropertyPrototype ? member.instance : null;
    if (!field?.isField || field.getBoundClassOrInterface() !== owner) return [];
    const { name, memoryOffset, type } = field;
    const typeName = withoutPaths(type.nonNullableType.toString());
    return { name, offset: memoryOffset, type: typeName, reference: type.isManaged };
  });
}

function withoutPaths(name: string): string {
  return name.replace(/[^<>,]*\//g, "");
}
