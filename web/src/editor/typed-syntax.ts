// Loaded when a tab first has TypeScript or JSX, which only a full grammar can colour.

import { continuedIndent, delimitedIndent, indentNodeProp, LRLanguage } from '@codemirror/language';
import { parser } from '@lezer/javascript';

const indentation = indentNodeProp.add({
  'Block ClassBody SwitchBody EnumBody ObjectType ObjectExpression ObjectPattern': delimitedIndent({
    closing: '}',
    align: false,
  }),
  'ArgList ParamList ParenthesizedExpression': delimitedIndent({ closing: ')', align: false }),
  'Statement Property': continuedIndent({ except: /^\s*[{}]/ }),
  'TemplateString BlockComment': () => null,
  JSXElement: (context) =>
    context.lineIndent(context.node.from) + (/^\s*<\//.test(context.textAfter) ? 0 : context.unit),
});

/** A file whose name ends in .ts has casts such as `<T>value` instead of tags. */
export function typedLanguage(hasTags: boolean): LRLanguage {
  return LRLanguage.define({
    parser: parser.configure({ dialect: hasTags ? 'ts jsx' : 'ts', props: [indentation] }),
    languageData: {
      commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
      indentOnInput: /^\s*(?:[{})]|<\/)$/,
    },
  });
}
