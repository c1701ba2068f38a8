export interface Command {
  argv: string[];
  /** Added to its environment. */
  variables?: Record<string, string>;
  /** Its working folder, in which it may write; an empty one of its own by default. */
  folder?: string;
  /** What it must be able to read inside a sandbox, besides the system's own folders. */
  reads: string[];
}
