/** Writes one answer for each value. `answers` may be `values` itself. */
export type Algorithm = (values: Float64Array, answers: Float64Array) => void;

/** Checks a caller's values and runs `algorithm` into a new array, leaving them unchanged. */
export function answerEach(values: ArrayLike<number>, algorithm: Algorithm): Float64Array {
  const isTyped = ArrayBuffer.isView(values) && !(values instanceof DataView);
  if (!isTyped && !Array.isArray(values)) {
    throw new TypeError(`values must be an array or a typed array, not ${describe(values)}`);
  }
  const answers = new Float64Array(values.length);
  if (values instanceof Float64Array) {
    algorithm(values, answers);
    return answers;
  }
  if (isTyped && typeof values[0] === "number") answers.set(values);
  else copyNumbers(values, answers);
  algorithm(answers, answers);
  return answers;
}

function copyNumbers(values: ArrayLike<unknown>, copy: Float64Array): void {
  for (let i = 0; i < copy.length; i++) {
    const value = values[i];
    if (typeof value !== "number") {
      throw new TypeError(`the element at index ${i} is not a number: ${describe(value)}`);
    }
    copy[i] = value;
  }
}

/** The option `name`, which must be one of `choices`; the first choice is the default. */
export function chooseOption<Choice extends string>(
  options: object | undefined,
  name: string,
  choices: readonly Choice[],
): Choice {
  if (options !== undefined && typeof options !== "object") {
    throw new TypeError(`options must be an object, not ${describe(options)}`);
  }
  const chosen = (options as Record<string, Choice | undefined> | undefined)?.[name];
  if (chosen === undefined) return choices[0];
  if (choices.includes(chosen)) return chosen;
  const allowed = choices.map(describe).join(", ");
  throw new RangeError(`${name} must be one of ${allowed}, not ${describe(chosen)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

export function answersOf(algorithm: Algorithm, values: Float64Array): Float64Array {
  const answers = new Float64Array(values.length);
  algorithm(values, answers);
  return answers;
}
