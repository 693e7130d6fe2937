kind: car
name: Learner
color: "#f2cd37"
parts: [spoiler, cylinders, gun, doors, windshield, side-plates]
