kind: scenario
game: burning-rubber
name: The tow and the boost
track: props/bend.yaml
rules: {preset: grand-prix}
cars:
  - {car: props/learner.yaml, at: [10, 0], heading: 90, marker: [15, 0], lap: 1}
  - {car: {name: Leader, color: "#c91a09", parts: [wing, cylinders, doors, windshield]}, at: [22, 0], speed: 8, lap: 1}
lesson:
  about: Nobody sits out, and nobody is left far behind.
  goals:
    - say: >-
        You are sliding sideways, and your dice are about to let you down. Try to save it anyway: drag toward the marker
        to swing the nose, and press Roll.
      until: steered
      before: rolled
      otherwise: Try to save it first. Drag from the car toward its marker, and then roll.
    - say: >-
        Your Yellow cannot pay for that, and in a skid that is a wipe-out. Press Go, and watch. A car that is wiped out or
        wrecked misses one turn, while the tow truck brings it back as good as new.
      until: towed-back
    - say: >-
        Now you are far behind, so you have a boost: the blue number by your car. It is added to your Yellow, your Green
        and your top speed. Roll, and take speed 7 or more, which a Green of 6 could not give you alone.
      until: {sped-up-to: 7}
  fail-on: [crashed, {round: 5}]
  moral: The further behind you are when a round opens, the bigger your boost. A race is never lost until the flag.
turns:
  - {car: 1, ruler: [-2], roll: {yellow: [1], green: [1], red: [3], white: [1, 1]}}
  - {car: 2, roll: {yellow: [4], green: [2], white: [3, 1]}, speed: 8}
  - {car: 1}
  - {car: 2, roll: {yellow: [4], green: [2], white: [3, 1]}, speed: 8}
  - {car: 1, roll: {yellow: [5], green: [6], red: [2], white: [3, 1]}, speed: 7}
