// acorn behind one function, from source to ESTree as JSON. It runs in Duktape and in the browser alike.

import { Parser, tokTypes } from 'acorn';
import { mayBeTypesOrJsx } from './foreign-text.js';
import { finishKey, finishLiteral, finishTemplateElement, portable } from './literals.js';
import { explainSyntaxError, surroundingsOf } from './syntax-errors.js';
import { findTypeArguments } from './type-arguments.js';

/** @import { BinaryExpression, TokenType } from 'acorn' */
/** @import { Literal, PluginBaseConstructor, TemplateElement } from './acorn-plugin' */
/** @typedef {'script' | 'module' | 'commonjs' | 'eval' | 'strict-eval'} Goal */

const MAX_BRACKET_DEPTH = 200;
const TOO_DEEP = `The code is nested too deeply (the limit is ${MAX_BRACKET_DEPTH} levels)`;

const { parenL, parenR, bracketL, bracketR, braceL, braceR, dollarBraceL, comma } = tokTypes;

const Base = /** @type {PluginBaseConstructor} */ (/** @type {unknown} */ (Parser));

/** Stands in for the arrays in which acorn looks up each new name of a scope, one by one. */
class Names {
  constructor() {
    /** @type {Record<string, true>} */
    this.known = Object.create(null);
    /** The first name: acorn reads it for a `catch` parameter. */
    this[0] = '';
  }

  /** @param {string} name */
  push(name) {
    this[0] ||= name;
    this.known[name] = true;
  }

  /** @param {string} name */
  indexOf(name) {
    return name in this.known ? 0 : -1;
  }
}

class LearnerParser extends Base {
  /** @param {string} source @param {Goal} goal */
  constructor(source, goal) {
    const isEval = goal === 'eval' || goal === 'strict-eval';
    super(
      {
        ecmaVersion: 'latest',
        sourceType: isEval ? 'script' : goal,
        // What the caller of eval allows is checked against its scope, later.
        allowSuperOutsideMethod: isEval,
        checkPrivateFields: !isEval,
      },
      source,
    );
    if (goal === 'strict-eval') this.strict = true;
    if (isEval) {
      Object.defineProperty(this, 'allowNewDotTarget', { value: true });
      Object.defineProperty(this, 'allowDirectSuper', { value: true });
    }
    /** For each that is open: "arguments", "substitution" or "". @type {string[]} */
    this.brackets = [];
    this.missing = '';
    /** @type {Literal[]} */
    this.literals = [];
    /** Where the left side of each `<` operator ends. @type {number[]} */
    this.comparedEnds = [];
  }

  /** @override @param {boolean} [ignoreEscapes] */
  next(ignoreEscapes) {
    const { type, brackets } = this;
    if (type === parenL || type === bracketL || type === braceL || type === dollarBraceL) {
      if (brackets.push(type === dollarBraceL ? 'substitution' : '') > MAX_BRACKET_DEPTH) {
        this.raise(this.start, TOO_DEEP);
      }
    } else if (type === parenR || type === bracketR || type === braceR) {
      brackets.pop();
    }
    Base.prototype.next.call(this, ignoreEscapes);
  }

  /**
   * acorn searches its open scopes at each name, which would make `a => a => ...` quadratic.
   * @override @param {number} flags
   */
  enterScope(flags) {
    if (this.scopeStack.length > 3 * MAX_BRACKET_DEPTH) this.raise(this.start, TOO_DEEP);
    Base.prototype.enterScope.call(this, flags);
    const scope = this.currentScope();
    for (const kind of ['var', 'lexical', 'functions']) scope[kind] = new Names();
  }

  /** @override @param {TokenType} close @param {boolean} mayTrail @param {boolean} mayBeEmpty @param {unknown} errors */
  parseExprList(close, mayTrail, mayBeEmpty, errors) {
    if (close === parenR) this.brackets[this.brackets.length - 1] = 'arguments';
    return Base.prototype.parseExprList.call(this, close, mayTrail, mayBeEmpty, errors);
  }

  /** @override @param {TokenType} type */
  expect(type) {
    if (this.eat(type)) return;
    if (type === comma || type === braceR) this.missing = this.brackets[this.brackets.length - 1] ?? '';
    this.unexpected();
  }

  /** @override @param {object} node @param {string} type */
  finishNode(node, type) {
    if (type === 'Literal') {
      finishLiteral(/** @type {Literal} */ (node));
      this.literals.push(/** @type {Literal} */ (node));
    } else if ('key' in node) {
      finishKey(/** @type {{key: Literal, computed: boolean}} */ (node));
    } else if (type === 'TemplateElement') {
      finishTemplateElement(/** @type {TemplateElement} */ (node));
    } else if (type === 'BinaryExpression') {
      const { operator, left } = /** @type {BinaryExpression} */ (node);
      if (operator === '<') this.comparedEnds.push(left.end);
    }
    return Base.prototype.finishNode.call(this, node, type);
  }
}

/**
 * @param {string} source
 * @param {Goal} goal
 * @returns {string} A Program, with any `typeArguments` that it has as comparisons, or else
 *   `{"error": message, "isLimit", "mayBeTypesOrJsx", "start", "end"}`.
 */
export default function parse(source, goal) {
  // After a byte order mark, acorn no longer sees a hashbang. Offsets must not move.
  const parser = new LearnerParser(
    source.slice(0, 3) === '\ufeff#!' ? ` //${source.slice(3)}` : source,
    goal,
  );
  try {
    const program = parser.parse();
    // acorn reads these while it parses, but JSON cannot hold them all.
    for (const literal of parser.literals) literal.value = literal.raw = undefined;
    const typeArguments = findTypeArguments(source, parser.comparedEnds);
    return JSON.stringify(Object.assign(program, { typeArguments }));
  } catch (thrown) {
    const error = /** @type {Error & {pos?: number}} */ (thrown);
    const message = error.message.replace(/ \(\d+:\d+\)$/, '');
    if (error.pos === undefined || message === TOO_DEEP || /stack space/.test(message)) {
      const start = error.pos ?? 0;
      return JSON.stringify({ error: TOO_DEEP, isLimit: true, start, end: start + 1 });
    }
    const end = error.pos === parser.start ? Math.max(parser.end, error.pos + 1) : error.pos + 1;
    const explained = explainSyntaxError(message, {
      ...surroundingsOf(source, error.pos),
      token: source.slice(parser.start, parser.end),
      missing: parser.missing,
      isStrict: parser.strict === true,
    });
    return JSON.stringify({
      error: portable(explained),
      mayBeTypesOrJsx: mayBeTypesOrJsx(source, error.pos, message),
      start: error.pos,
      end,
    });
  }
}
