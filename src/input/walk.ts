// The one walk through a format. Its source of values makes it a reader, a generator or a shrinker.

import { boundsIn, subjectOf } from "./bounds.js";
import { Breach } from "./breach.js";
import {
  type Field,
  type Format,
  fieldsOf,
  groupRulesOf,
  type Instance,
  isPlainArray,
  type Loop,
  loopsOf,
  MAX_ROWS,
  runStart,
} from "./format.js";
import { add, type Integer } from "./integer.js";
import { type Evaluate, Place } from "./place.js";
import { watchersOf } from "./rules/watchers.js";
import { holds, Slot } from "./slot.js";
import { words } from "./words.js";

export interface Source {
  /** A value that the slot allows. @throws {Breach} where it has none. */
  value(slot: Slot): Integer;
  /** Called before each run of a loop. */
  enter?(loop: Loop, place: Place): void;
  /** Called before each row. */
  beginRow?(loop: Loop, place: Place): void;
  endLine?(): void;
  /** Whether to try a row again after a breach in it. */
  retries?(loop: Loop): boolean;
  /** For a source that has an array's next values at hand: `take` says how many of them it used. */
  offer?(slot: Slot, take: (values: Float64Array) => number): void;
}

/** What happens in one loop. */
interface Routine {
  count: Evaluate;
  steps: (() => void)[];
  beforeRun: (() => void)[];
  afterRow: (() => void)[];
  afterRun: (() => void)[];
  /** An array's field, if it can be taken many values at a time. */
  plain?: Slot;
}

/** Below this, taking values one by one is as quick. */
const MIN_BULK = 16;
const NO_VALUES = new Float64Array(0);

/** @throws {Breach} at the first value or run that breaks a rule. */
export function walk(format: Format, source: Source, into?: Instance): Instance {
  return new Walk(format, source, into).run();
}

class Walk {
  private readonly place: Place;
  private readonly routines: Routine[] = [];
  private readonly slots = new Map<Field, Slot>();

  constructor(
    private readonly format: Format,
    private readonly source: Source,
    into: Instance = format.variables.map(() => NO_VALUES),
  ) {
    this.place = new Place(format, into);
    for (const field of fieldsOf(format))
      this.slots.set(field, new Slot(field, boundsIn(format, field), this.place));
    for (const loop of loopsOf(format)) this.routines[loop.id] = this.routineOf(loop);
    this.addGroupRules();
    this.addTotals();
  }

  run(): Instance {
    const { root } = this.format;
    this.runLoop(root);
    this.trim(root, 1);
    return this.place.instance;
  }

  private routineOf(loop: Loop): Routine {
    const { place, source } = this;
    const steps = loop.parts.map((part): (() => void) => {
      if (part.kind === "loop") return () => this.runLoop(part);
      if (part.kind === "line end") return () => source.endLine?.();
      const slot = this.slotOf(part);
      return () => {
        slot.refresh();
        place.set(part, source.value(slot));
      };
    });
    const count = place.evaluator(loop.count, loop.parent ?? loop);
    return { count, steps, beforeRun: [], afterRow: [], afterRun: [] };
  }

  private addGroupRules(): void {
    for (const rule of groupRulesOf(this.format)) {
      const { start, finish, watches } = watchersOf(rule, this.place);
      this.routines[rule.scope.id].beforeRun.push(start);
      if (finish) this.routines[rule.scope.id].afterRun.push(finish);
      for (const watch of watches) {
        this.slotOf(watch.field).watches.push(watch);
        this.routines[watch.loop.id].afterRow.push(watch.commit);
      }
    }
  }

  private addTotals(): void {
    const { format, place } = this;
    for (const rule of format.rules) {
      if (rule.kind !== "comparison" || subjectOf(rule)) continue;
      const evaluate = place.evaluator(rule.term, format.root);
      this.routines[format.root.id].afterRun.push(() => {
        if (!holds(rule.relation, evaluate())) throw new Breach(words.broken(rule.text));
      });
    }
    const summed = new Set<Loop>();
    for (const [{ of, loop }, total] of place.totals) {
      const evaluate = place.evaluator(of, loop);
      this.routines[loop.id].afterRow.push(() => {
        total.sum = add(total.sum, evaluate());
      });
      summed.add(loop);
    }
    for (const slot of this.slots.values()) {
      const { loop } = slot.field;
      const routine = this.routines[loop.id];
      const isAlone = isPlainArray(loop) && routine.afterRow.length === slot.watches.length;
      if (isAlone && slot.isPlain && !summed.has(loop)) routine.plain = slot;
    }
  }

  private slotOf(field: Field): Slot {
    return this.slots.get(field) as Slot;
  }

  private runLoop(loop: Loop): void {
    const routine = this.routines[loop.id];
    const cursor = this.place.cursors[loop.id];
    const start = this.beginRun(loop, routine.count());
    for (const hook of routine.beforeRun) hook();
    this.source.enter?.(loop, this.place);
    const plain = cursor.count >= MIN_BULK && this.source.offer ? routine.plain : undefined;
    for (let done = 0; done < cursor.count; ) {
      cursor.row = start + done;
      cursor.position = done + 1;
      done += (plain && this.takeMany(plain)) || this.takeRow(loop, routine);
    }
    for (const hook of routine.afterRun) hook();
  }

  /** Records the run, makes room for it, and returns its first row. */
  private beginRun(loop: Loop, count: Integer): number {
    const { instance, cursors } = this.place;
    const parentRow = loop.parent ? cursors[loop.parent.id].row : 0;
    const start = runStart(instance, loop, parentRow);
    if (count < 0) throw new Breach(words.negativeCount(count));
    if (count > MAX_ROWS - start) throw new Breach(words.countTooLarge(add(start, count)));
    const end = start + (count as number);
    if (!loop.parent) this.reserve(loop, 1);
    instance[loop.id][parentRow] = end;
    cursors[loop.id].count = count as number;
    for (const part of loop.parts) if (part.kind !== "line end") this.reserve(part, end);
    return start;
  }

  private reserve({ id }: Field | Loop, length: number): void {
    const column = this.place.instance[id];
    if (column.length >= length || Array.isArray(column)) return;
    const larger = new Float64Array(Math.max(length, 2 * column.length));
    larger.set(column);
    this.place.instance[id] = larger;
  }

  private takeRow(loop: Loop, { steps, afterRow }: Routine): 1 {
    this.source.beginRow?.(loop, this.place);
    while (true) {
      try {
        for (const step of steps) step();
        break;
      } catch (error) {
        if (!(error instanceof Breach && this.source.retries?.(loop))) throw error;
      }
    }
    for (const hook of afterRow) hook();
    return 1;
  }

  /** Stops before a value that is not allowed, and leaves the complaint to `takeRow`. */
  private takeMany(slot: Slot): number {
    const { row, position, count } = slot.cursor;
    const column = this.place.instance[slot.field.id];
    if (Array.isArray(column)) return 0;
    let taken = 0;
    slot.refresh();
    this.source.offer?.(slot, (values) => {
      taken = slot.admitAll(values.subarray(0, count - position + 1));
      if (values.buffer !== column.buffer) column.set(values.subarray(0, taken), row);
      return taken;
    });
    return taken;
  }

  /** Cuts each column to the rows that there are. */
  private trim(loop: Loop, rows: number): void {
    const { instance } = this.place;
    for (const part of loop.parts) {
      if (part.kind === "line end") continue;
      const column = instance[part.id];
      instance[part.id] = Array.isArray(column) ? column.slice(0, rows) : column.subarray(0, rows);
      if (part.kind === "loop") this.trim(part, runStart(instance, part, rows));
    }
  }
}

/** The first rule of the format that an instance breaks. */
export function breachIn(format: Format, instance: Instance): Breach | undefined {
  if (format.rules.length === 0) return undefined;
  const source: Source = {
    value: (slot) => slot.require(instance[slot.field.id][slot.cursor.row]),
    offer: ({ field, cursor }, take) =>
      take((instance[field.id] as Float64Array).subarray(cursor.row)),
  };
  try {
    walk(format, source, [...instance]);
    return undefined;
  } catch (error) {
    if (error instanceof Breach) return error;
    throw error;
  }
}
