import * as fs from 'node:fs';
import * as path from 'node:path';
import { marked, Token } from 'marked';
import { ROOT, sourceFiles } from '../../scripts/checkout';

/** Every Markdown page but the generated API reference, by its path from the root. */
export const PAGES = sourceFiles(ROOT).filter((file) => file.endsWith('.md') && file !== 'API.md');

export function tokensOf(page: string, ...types: string[]): any[] {
  const found: Token[] = [];
  void marked.walkTokens(marked.lexer(fs.readFileSync(path.join(ROOT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

export const samplesOf = (page: string): { lang: string; text: string }[] => tokensOf(page, 'code');
