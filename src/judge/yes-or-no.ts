const YES_OR_NO = /^(?:yes|no|ya|tidak|true|false|benar|salah|bisa|possible|impossible)$/i;

/** Such a word is an answer even where no test at hand expects it. */
export function isYesOrNo(word: string): boolean {
  return YES_OR_NO.test(word);
}
