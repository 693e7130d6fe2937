format: 2
kind: players
people:
  - {name: Ann, color: "#ee5fa3", car: Ghost, help: true, handicap: {burning-rubber: 2}, wins: {drag-race: 4, championships: 1}}
