export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "RTE" | "OLE" | "CE" | "SKIPPED";
