// acorn behind one function, from source to ESTree as JSON. It runs in Duktape and in the browser alike.

import { Parser, tokTypes } from 'acorn';
import { explainSyntaxError } from './syntax-errors.js';

/** @import { TokenType } from 'acorn' */
/** @import { Literal, PluginBaseConstructor, PortableText, TemplateElement } from './acorn-plugin' */
/** @typedef {'script' | 'module' | 'commonjs' | 'eval' | 'strict-eval'} Goal */

const MAX_BRACKET_DEPTH = 200;
/** How much of the line, on each side of an error, is searched for its cause. */
const CONTEXT_LENGTH = 200;
const TOO_DEEP = `The code is nested too deeply (the limit is ${MAX_BRACKET_DEPTH} levels)`;

const { parenL, parenR, bracketL, bracketR, braceL, braceR, dollarBraceL, comma } = tokTypes;

const Base = /** @type {PluginBaseConstructor} */ (/** @type {unknown} */ (Parser));

/**
 * JSON readers reject half of a surrogate pair, so such a string travels as its code units.
 * @param {PortableText} text
 */
function portable(text) {
  if (typeof text !== 'string' || !/[\ud800-\udfff]/.test(text)) return text;
  return text.split('').map((unit) => unit.charCodeAt(0));
}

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

  /** @param {Literal} node */
  finishLiteral(node) {
    if (typeof node.value === 'string') node.string = portable(node.value);
    else if (node.regex) node.regex.pattern = portable(node.regex.pattern);
    else if (typeof node.value === 'number') node.number = String(node.value);
    else if (/n$/.test(`${node.raw}`)) node.bigint = `${node.raw}`.replace(/[_n]/g, '');
    else node.keyword = node.raw;
    this.literals.push(node);
  }

  /** @override @param {object} node @param {string} type */
  finishNode(node, type) {
    if (type === 'Literal') {
      this.finishLiteral(/** @type {Literal} */ (node));
    } else if ('key' in node) {
      // `0x10n` names the key "16". The runtime can work that out, and the compiler cannot.
      const member = /** @type {{key: Literal, computed: boolean}} */ (node);
      if (member.key.bigint && /^0./.test(member.key.bigint)) member.computed = true;
    } else if (type === 'TemplateElement') {
      const element = /** @type {TemplateElement} */ (node);
      element.value = { cooked: portable(element.value.cooked), raw: portable(element.value.raw) };
    }
    return Base.prototype.finishNode.call(this, node, type);
  }
}

/**
 * @param {string} source
 * @param {Goal} goal
 * @returns {string} A Program, or `{"error": message, "isLimit", "start", "end"}`.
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
    return JSON.stringify(program);
  } catch (thrown) {
    const error = /** @type {Error & {pos?: number}} */ (thrown);
    const message = error.message.replace(/ \(\d+:\d+\)$/, '');
    if (error.pos === undefined || message === TOO_DEEP || /stack space/.test(message)) {
      const start = error.pos ?? 0;
      return JSON.stringify({ error: TOO_DEEP, isLimit: true, start, end: start + 1 });
    }
    const end = error.pos === parser.start ? Math.max(parser.end, error.pos + 1) : error.pos + 1;
    const explained = explainSyntaxError(message, {
      source,
      before: source.slice(Math.max(0, error.pos - CONTEXT_LENGTH), error.pos).replace(/^[\s\S]*[\r\n]/, ''),
      after: source.slice(error.pos, error.pos + CONTEXT_LENGTH).replace(/[\r\n][\s\S]*/, ''),
      token: source.slice(parser.start, parser.end),
      missing: parser.missing,
      isStrict: parser.strict === true,
    });
    return JSON.stringify({ error: portable(explained), isLimit: false, start: error.pos, end });
  }
}
