import ts from "typescript";

/** A declaration on one line, as a game would use it. */
export function signatureOf(node: ts.Declaration): string {
  const name = ts.getNameOfDeclaration(node)?.getText();
  const flags = ts.getCombinedModifierFlags(node);
  const abstract = flags & ts.ModifierFlags.Abstract ? "abstract " : "";
  if (ts.isClassDeclaration(node)) return `${abstract}class ${name}`;
  if (ts.isEnumDeclaration(node)) return `enum ${name}`;
  if (ts.isVariableDeclaration(node)) return `const ${name}: ${node.type!.getText()}`;

  const owner = ts.isClassDeclaration(node.parent) ? node.parent : undefined;
  const path = flags & ts.ModifierFlags.Static ? `${owner!.name!.text}.${name}` : name!;
  if (ts.isConstructorDeclaration(node)) return `new ${owner!.name!.text}(${parametersOf(node)})`;
  if (ts.isGetAccessor(node)) {
    const settable = owner!.members.filter(ts.isSetAccessor).some((s) => s.name.getText() === name);
    return `${settable ? "" : "readonly "}${path}: ${node.type!.getText()}`;
  }
  if (ts.isPropertyDeclaration(node) || ts.isParameter(node)) {
    if (flags & ts.ModifierFlags.Readonly) return `readonly ${path}: ${node.type!.getText()}`;
    return path + typeAndDefault(node);
  }
  if (!ts.isFunctionLike(node)) return path;
  const generics = node.typeParameters?.map((parameter) => parameter.getText()).join(", ");
  const call = `${generics ? `<${generics}>` : ""}(${parametersOf(node)})`;
  return `${abstract}${path}${call}: ${node.type!.getText()}`;
}

function parametersOf({ parameters }: ts.SignatureDeclaration): string {
  // A leading underscore only says that the base class's empty method does not use it.
  return parameters
    .map((parameter) => parameter.name.getText().replace(/^_/, "") + typeAndDefault(parameter))
    .join(", ");
}

function typeAndDefault(node: ts.ParameterDeclaration | ts.PropertyDeclaration): string {
  const { type, initializer } = node;
  const shown = initializer && !ts.isCallExpression(initializer);
  return `: ${type!.getText()}${shown ? ` = ${initializer.getText()}` : ""}`;
}
