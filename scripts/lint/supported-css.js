// Checks the properties, keywords, functions, selectors and queries of each css`` template.
import { parse, walk } from 'css-tree';
import { checkFeature, data } from './support-data.js';

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** A browser that lacks one of these draws as well without it. */
const COSMETIC = /^(forced-color-adjust|scrollbar-|-webkit-tap-highlight-color|font-family)/;

/** A function is listed alone, or under the type that it gives. */
const functionOf = (name) =>
  [types, types.color, types.image, types.gradient, types['easing-function'], types['basic-shape']]
    .map((group) => group?.[name])
    .find(Boolean);

/** The features that one node uses. `siblings` are the other declarations of its rule. */
function featuresOf(node, declaration, siblings) {
  const { type, name, property } = node;
  if (type === 'Atrule') return { [`@${name}`]: atRules[name] };
  if (type === 'Feature') return { [`(${name})`]: node.kind === 'media' && atRules.media[name] };
  if (type.startsWith('Pseudo')) return { [`:${name}`]: selectors[name] };
  if (type === 'NestingSelector') return { Nesting: selectors.nesting };
  if (type === 'Function') return { [`${name}()`]: functionOf(name) };
  if (type === 'Dimension') return { [node.unit]: types.length[node.unit] };
  const isPrefixedToo = siblings.some((one) => one.property === `-webkit-${declaration?.property}`);
  if (!declaration || isPrefixedToo || COSMETIC.test(declaration.property)) return {};
  if (type === 'Identifier') {
    return { [`${declaration.property}: ${name}`]: properties[declaration.property]?.[name] };
  }
  if (type !== 'Declaration') return {};
  // Old in a grid or a flex box, and new in a block. Only a rule that says which can be told.
  const isBlock = /^(align|place)-content$/.test(property) && !siblings.some(isGridOrFlex);
  return {
    [property]: properties[property],
    [`${property}, in a rule with no display: grid or flex,`]:
      isBlock && properties['align-content'].context_block,
  };
}

const isGridOrFlex = ({ property, value }) =>
  property === 'display' && /grid|flex/.test(value.children?.first?.name);

export const supportedCss = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'TaggedTemplateExpression[tag.name="css"]'({ quasi }) {
      const { sourceCode } = context;
      const text = sourceCode.getText(quasi).slice(1, -1);
      // Blanks of the same length keep every position true.
      const sheet = parse(
        text.replace(/\$\{.*?\}/g, (hole) => ' '.repeat(hole.length)),
        {
          positions: true,
          parseCustomProperty: true,
        },
      );
      walk(sheet, function (node) {
        const siblings = this.block?.children.toArray() ?? [];
        const declaration = node.type === 'Declaration' ? node : this.declaration;
        for (const [name, feature] of Object.entries(featuresOf(node, declaration, siblings))) {
          const loc = sourceCode.getLocFromIndex(
            quasi.range[0] + 1 + (node.loc?.start.offset ?? 0),
          );
          checkFeature(context, { loc }, name, feature);
        }
      });
    },
  }),
};
