import type { Finding, Inquiry } from "../inquiry.js";
import { fileUseIn } from "./file-use.js";

/** What the source, the compiler and a checked run of the failing input show. */
export async function findEvidence(inquiry: Inquiry): Promise<Finding | undefined> {
  const { source, site, counterexample } = inquiry;
  return fileUseIn(source, site.defines ?? [], counterexample.actual.trim() === "");
}
