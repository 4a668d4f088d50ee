import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './pages.ts';

const CODE = /^(?:[A-Z]{3,}(?:_[A-Z]+)*|[a-z]+(?:-[a-z]+)+)$/;
/** The functions that take a code: those that make an error, and those that report a diagnostic. */
const TAKES_CODE = /(?:error|^super|^Refusal|\.(?:warn|report|fail|refuse)|problems\.push)$/i;

/** Every error code and diagnostic code that a package's source gives out. */
export function codesInSource(): Set<string> {
  const codes = new Set<string>();
  const files = globSync('packages/*/src/**/*.ts', { cwd: ROOT });
  for (const file of files.filter((name) => !/\.test(-d)?\.ts$|\btest(ing)?[\\/]/.test(name))) {
    const visit = (node: ts.Node) => {
      const code = ts.isStringLiteralLike(node) ? codeAt(node) : undefined;
      if (code) codes.add(code);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(join(ROOT, file), 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return codes;
}

function codeAt({ text, parent }: ts.StringLiteralLike) {
  const holder: any = ts.findAncestor(parent, (node) => !passesValueOn(node));
  const name = holder.name?.getText() ?? '';
  const callee = ts.isCallOrNewExpression(holder) ? holder.expression.getText() : '';
  if (callee.endsWith('#lookUp')) return `unknown-${text}`;
  if (name === 'code') return text;
  return CODE.test(text) && (TAKES_CODE.test(callee) || /\bcode\b/.test(name)) ? text : undefined;
}

function passesValueOn(node: ts.Node) {
  if (ts.isBinaryExpression(node)) return node.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken;
  return ts.isConditionalExpression(node) || ts.isArrayLiteralExpression(node);
}
