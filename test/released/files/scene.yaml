version: 1
person:
  position: [-1.5, 0.0, 1.6]
robot:
  position: [1.0, 0.0, 1.2]
  yaw: 3.0
objects:
- id: table
  type: DiningTable
  position: [0.0, 0.0, 0.37]
  size: [0.9, 1.6, 0.74]
  orientation: [0.0, 0.0, 0.04997916927067833, 0.9987502603949663]
- id: red
  type: mug
  color: red
  position: [0.0, 0.4, 0.79]
  size: [0.08, 0.08, 0.1]
  orientation: [0.0, 0.0, 0.0, 1.0]
  attributes: {material: ceramic}
- id: blue
  type: mug
  color: blue
  position: [0.0, -0.4, 0.79]
  size: [0.08, 0.08, 0.1]
  orientation: [0.0, 0.0, 0.0, 1.0]
- id: book
  type: book
  position: [2.0, 0.0, 0.02]
  size: [0.2, 0.15, 0.04]
  orientation: [0.0, 0.0, 0.0, 1.0]
  remembered: true
- {id: key, type: key}
relations:
- [key, in, red]
- - key
  - between
  - [blue, book]
