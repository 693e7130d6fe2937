format: 2
kind: circuit
name: Shoelace
author: Zoë
theme: city
laps: 2
width: 8
smooth: false
points: [[-30, 0], [26, 0], [26, 26], [0, 26], [0, -22, 9], [-30, -22]]
start: 20
pit: {side: left, length: 12, width: 4}
branches:
  - {points: [[14, 0], [14, 26]], width: 5, smooth: true}
bridges:
  - {at: [0, 0], over: first}
objects:
  - {object: cone, at: [24, 2], destructible: true}
  - {object: tire-stack, at: [28, 20], movable: true}
  - {object: building, color: "#008080", label: Shop, outline: [[-20, -14], [-10, -14], [-10, -8]]}
  - {object: sand, outline: [[12, 10], [16, 10], [16, 16], [12, 16]]}
  - {object: sign, at: [-15, 20], heading: 30, size: 2, color: "#ffd700", label: Mind the gap}
picture: {at: [1, 2], width: 60, heading: 15, mirrored: true, opacity: 0.5, image: iVBORw0KGgoAAAANSUhEUgAAAAQAAAACCAIAAADwyuo0AAAAEklEQVR4nGNkaGhggAEmBiQAABfOAQTsZKXYAAAAAElFTkSuQmCC}
