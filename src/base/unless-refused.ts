/** Nothing, in place of any error, for a step that the work can do without. */
export function unlessRefused<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
