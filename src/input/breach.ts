import { InputFault } from "../base/fault.js";

/** A rule is broken, or leaves no value to choose. A reader adds the line. */
export class Breach extends InputFault {}
