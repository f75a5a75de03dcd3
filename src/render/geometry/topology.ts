/** How a run of vertices makes triangles. */
export type Topology = "list" | "strip" | "fan";

/** The vertex numbers from `start` on, for a mesh that has no indices. */
export const inOrder = (count: number, start = 0): Uint32Array => new Uint32Array(count).map((_, at) => start + at);

/** Three vertices for each triangle, wound either way. */
export function triangleList(topology: Topology, run: ArrayLike<number>): Uint32Array {
  const count = topology === "list" ? Math.floor(run.length / 3) : Math.max(0, run.length - 2);
  return new Uint32Array(3 * count).map((_, at) => {
    if (topology === "list") return run[at];
    return topology === "fan" && at % 3 === 0 ? run[0] : run[Math.floor(at / 3) + (at % 3)];
  });
}
