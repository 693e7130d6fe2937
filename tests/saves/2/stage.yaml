format: 2
kind: circuit
name: Landing
theme: snow
stage: true
width: 9
points: [[0, 0], [50, 0], [70, 20]]
start: 18
finish: 6
