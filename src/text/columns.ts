/** The length of a column's longest cell; rows may be too short to have one. */
export function columnWidth(rows: string[][], column: number): number {
  return Math.max(...rows.map((row) => row[column]?.length ?? 0));
}
