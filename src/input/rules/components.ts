/** Which of the vertices 0..count−1 are joined so far: union-find, with path halving. */
export class Components {
  private readonly parents: Int32Array;

  constructor(public count: number) {
    this.parents = new Int32Array(count);
    for (let vertex = 0; vertex < count; vertex++) this.parents[vertex] = vertex;
  }

  /** The least vertex of a vertex's component. */
  find(vertex: number): number {
    const { parents } = this;
    let at = vertex;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  join(u: number, v: number): void {
    const a = this.find(u);
    const b = this.find(v);
    if (a === b) return;
    this.parents[Math.max(a, b)] = Math.min(a, b);
    this.count--;
  }
}
