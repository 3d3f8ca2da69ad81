// A card's optimal rankings by number, from 0. Numbers are BigInts: counts pass 10^45.

/** `count`, and `at(k)`: the k-th path of the prefix graph, or the k-th ranking of the sample. */
export function numbered({ graph, sample }) {
  if (!graph) {
    // A sample is drawn with replacement, so it can hold a ranking twice.
    const distinct = [...new Map(sample.map((ranking) => [String(ranking), ranking])).values()];
    return { count: BigInt(distinct.length), at: (k) => distinct[k] };
  }
  const paths = graph.map((arcs) => (arcs.length ? 0n : 1n));
  for (let node = graph.length - 1; node >= 0; node--) {
    for (let arc = 1; arc < graph[node].length; arc += 2) paths[node] += paths[graph[node][arc]];
  }
  function at(k) {
    const ranking = [];
    for (let arcs = graph[0]; arcs.length; ) {
      let arc = 0;
      for (; k >= paths[arcs[arc + 1]]; arc += 2) k -= paths[arcs[arc + 1]];
      ranking.push(arcs[arc]);
      arcs = graph[arcs[arc + 1]];
    }
    return ranking;
  }
  return { count: paths[0], at };
}

/** Uniform on 0 to limit - 1. */
export function randomBelow(limit) {
  const bits = limit.toString(2).length;
  for (;;) {
    const words = crypto.getRandomValues(new Uint32Array(Math.ceil(bits / 32)));
    const drawn = BigInt.asUintN(bits, words.reduce((sum, word) => (sum << 32n) | BigInt(word), 0n));
    if (drawn < limit) return drawn;
  }
}
