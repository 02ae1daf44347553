// Checks each built-in that the code uses. It goes by types: eslint-plugin-compat goes by the names
// of globals, and so misses a method of an element, and any option.
import { checkFeature, data } from './support-data.js';

/** The data's entry for what TypeScript calls `Element`, `ReadonlyArray` or `ObjectConstructor`. */
function entryOf(typeName) {
  const name = typeName.replace(/^Readonly|Constructor$/, '');
  const { builtins } = data.javascript;
  return data.api[name] ?? builtins[name] ?? builtins.Intl[name];
}

export const supportedApi = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const builtInDeclarations = (node) =>
      (getSymbolAtLocation(node)?.declarations ?? []).filter((declaration) =>
        program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
      );
    const lineage = (type) => [type.symbol?.name, ...(type.getBaseTypes() ?? []).flatMap(lineage)];

    function memberOf({ object, property }) {
      const declarations = builtInDeclarations(property);
      if (!declarations.length) return undefined;
      // A member of a mixin is listed under the interfaces that have it, and a static one by name.
      const owners = [
        ...declarations.map(({ parent }) => parent.name?.text),
        ...lineage(getTypeAtLocation(object).getNonNullableType()),
        object.name,
      ];
      const entries = owners.filter(Boolean).map(entryOf);
      const { name } = property;
      return entries.map((entry) => entry?.[name] ?? entry?.[`${name}_static`]).find(Boolean);
    }

    function checkUse(node, name, feature) {
      checkFeature(context, { node }, name, feature);
      const given = node.parent.callee === node ? node.parent.arguments : [];
      for (const { key } of given.flatMap(({ properties }) => properties ?? [])) {
        const option = feature?.[`options_${key?.name}_parameter`];
        checkFeature(context, { node: key }, `${name}({ ${key?.name} })`, option);
      }
    }

    return {
      'MemberExpression[computed=false]': (node) =>
        checkUse(node, node.property.name, memberOf(node)),
      'Program:exit'(node) {
        const { through, variables } = context.sourceCode.getScope(node);
        for (const { identifier, isValueReference } of [
          ...through,
          ...variables.flatMap((one) => one.references),
        ]) {
          const { name } = identifier;
          if (isValueReference) checkUse(identifier, name, entryOf(name) ?? data.api.Window[name]);
        }
      },
    };
  },
};
