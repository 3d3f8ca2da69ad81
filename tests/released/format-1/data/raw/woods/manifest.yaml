title: Woods
description: Made-up data of each kind.
source: Made up
licence: CC0-1.0
redistribute: true
datasets:
  - name: league
    file: league.csv
    format: games
    datasets:
      - name: league-combined
        recipe: {name: combined, weight: 0.5}
        methods: [lop]
  - {name: votes, file: votes.csv, format: ballots, methods: [lop, borda]}
  - name: trees
    file: trees.csv
    format: features
    read: {higher: [height], lower: [cost]}
    methods: [hillside]
  - {name: open, file: open.txt, format: lolib, methods: [lop]}
  - name: noisy
    generator: {name: dominance, size: 6, noise: 20, seed: 1}
    methods: [lop]
