kind: scenario
game: burning-rubber
name: The tow and the boost
track: props/bend.yaml
rules: {preset: grand-prix}
cars:
  - {car: {name: Banger, color: "#f2cd37", parts: [spoiler, cylinders]}, at: [14, 0], heading: 90, speed: 14, lap: 1}
  - {car: {name: Leader, color: "#c91a09", parts: [wing, cylinders, doors, windshield]}, at: [22, 0], speed: 8, lap: 1}
lesson:
  about: Nobody sits out, and nobody is left far behind.
  goals:
    - say: >-
        You are about to hit the wall, far too fast, and nothing can save you. Press Roll, then Go, and take your hits.
        A wreck misses only one turn, while the tow truck brings it back as good as new.
      until: towed-back
    - say: >-
        Now you are far behind, so you have a boost: the blue number by your car. Drag to the middle of the road, as
        far ahead as the ruler goes, and press Roll.
      until: steered
      before: rolled
      otherwise: You rolled without pulling out. After the tow, drag toward the middle of the road.
    - say: >-
        The boost is added to your Yellow, your Green and your top speed. Take speed 7 or more, which a Green of 6 could
        not give you alone, and press Go.
      until: {sped-up-to: 7}
  fail-on: [{round: 5}]
  moral: The further behind you are when a round opens, the bigger your boost. A race is never lost until the flag.
turns:
  - car: 1
    roll: {yellow: [1], green: [1], white: [1, 1]}
    speed: 14
    dice: {crash: [6, 5, 6, 4, 5, 6, 6, 4, 5, 6, 5, 4, 6, 5]}
  - {car: 2, roll: {yellow: [4], green: [2], white: [3, 1]}, speed: 8}
  - {car: 1}
  - {car: 2, roll: {yellow: [4], green: [2], white: [3, 1]}, speed: 8}
  - {car: 1, ruler: [-1], roll: {yellow: [6], green: [6], white: [3, 1]}, speed: 7}
