// Reads what a module of the engine exports, with the doc comments, through TypeScript's checker.
import { join } from "node:path";
import ts from "typescript";
import { PACKAGE_DIR } from "../../host/paths";
import { signatureOf } from "./signature";

export interface Member {
  signature: string;
  doc: string;
  /** A constructor, its parameters and an enum's members may explain themselves. */
  needsDoc: boolean;
}

export interface Export extends Member {
  name: string;
  /** The absolute path of the file that declares it. */
  file: string;
  /** The nearest base class that is exported too. */
  base?: string;
  members: Member[];
}

/** The public exports of each of the package's root files, such as "index.ts". */
export function readApi(entries: string[]): Export[][] {
  const files = entries.map((entry) => join(PACKAGE_DIR, entry));
  const program = ts.createProgram(files, { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  return files.map((file) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
    const declarations = checker
      .getExportsOfModule(module)
      .map((symbol) =>
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      )
      .map((symbol) => symbol.declarations![0])
      .filter(isPublic);
    return declarations.map((declaration) => describeExport(declaration, declarations, checker));
  });
}

function describeExport(
  node: ts.Declaration,
  exported: ts.Declaration[],
  checker: ts.TypeChecker,
): Export {
  const own = { ...describe(node), name: nameOf(node), file: node.getSourceFile().fileName };
  if (ts.isEnumDeclaration(node)) return { ...own, members: node.members.map(describe) };
  if (!ts.isClassDeclaration(node)) return { ...own, members: [] };

  // A game cannot name the layers that a class is built from, so their members count as its own.
  const bases = basesOf(node, checker);
  const base = bases.find((candidate) => exported.includes(candidate));
  const layers = [node, ...bases.slice(0, base ? bases.indexOf(base) : undefined)].reverse();
  const inherited = new Set(bases.flatMap((ancestor) => ancestor.members.map(nameOf)));
  const members = layers.flatMap((layer) =>
    layer.members.filter((member) => {
      if (!isPublic(member) || ts.isSetAccessor(member)) return false;
      if (ts.isConstructorDeclaration(member)) return layer === node && member.parameters.length;
      return layer !== node || docOf(member) || !inherited.has(nameOf(member));
    }),
  );
  return { ...own, base: base && nameOf(base), members: members.flatMap(withFields).map(describe) };
}

/** A member and, for a constructor, the fields that its parameters declare. */
function withFields(member: ts.ClassElement): ts.Declaration[] {
  if (!ts.isConstructorDeclaration(member)) return [member];
  const fields = member.parameters.filter((node) =>
    ts.isParameterPropertyDeclaration(node, member),
  );
  return [member, ...fields.filter(isPublic)];
}

/** Nearest first. */
function basesOf(node: ts.ClassDeclaration, checker: ts.TypeChecker): ts.ClassDeclaration[] {
  const extended = node.heritageClauses?.[0].types[0];
  const base = extended && checker.getTypeAtLocation(extended).symbol.valueDeclaration;
  return base && ts.isClassDeclaration(base) ? [base, ...basesOf(base, checker)] : [];
}

function describe(node: ts.Declaration): Member {
  const needsDoc =
    !ts.isConstructorDeclaration(node) && !ts.isParameter(node) && !ts.isEnumMember(node);
  return { signature: signatureOf(node), doc: docOf(node), needsDoc };
}

function isPublic(node: ts.Declaration): boolean {
  return (
    !nameOf(node).startsWith("_") &&
    !ts.isIndexSignatureDeclaration(node) &&
    !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) &&
    !ts.getJSDocTags(node).some((tag) => tag.tagName.text === "internal")
  );
}

function nameOf(node: ts.Declaration): string {
  return ts.getNameOfDeclaration(node)?.getText() ?? "";
}

function docOf(node: ts.Declaration): string {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.comment;
  return (ts.getTextOfJSDocComment(comment) ?? "").replace(/\s*\n\s*/g, " ");
}
