# yaml-language-server: $schema=../scene.schema.json
#
# A kitchen. The person looks along +x, over the table to the counter, so their left is +y.
# Positions are the centres of boxes and sizes their edge lengths, in metres, with z up.

person: {position: [-1.5, 0, 1.6], yaw: 0}
robot: {position: [1.2, 0, 1.2], yaw: 3.14}

objects:
  # The room
  - {id: floor, type: floor, position: [0.3, 0, -0.01], size: [4.6, 4.6, 0.02]}
  - {id: wall, type: wall, color: white, position: [2.65, 0, 1.25], size: [0.1, 4.6, 2.5]}
  - {id: window_1, type: window, position: [2.59, 0, 1.65], size: [0.02, 1.0, 0.9]}
  - {id: clock_1, type: clock, color: white, position: [2.58, -1.5, 1.9], size: [0.04, 0.3, 0.3]}

  # The table and what is around it
  - {id: table_1, type: table, color: brown, position: [0.2, 0, 0.37], size: [0.9, 1.6, 0.74]}
  - {id: chair_1, type: chair, color: gray, position: [0.2, 0.95, 0.45], size: [0.45, 0.45, 0.9], yaw: -1.57}
  - {id: chair_2, type: chair, color: gray, position: [0.2, -0.95, 0.45], size: [0.45, 0.45, 0.9], yaw: 1.57}
  - {id: chair_3, type: chair, color: green, position: [0.8, 0.45, 0.45], size: [0.45, 0.45, 0.9], yaw: 3.14}
  - {id: lamp_1, type: lamp, color: yellow, position: [0.2, 0, 1.85], size: [0.35, 0.35, 0.2]}
  - {id: backpack_1, type: backpack, color: purple, position: [0.0, -0.35, 0.2], size: [0.22, 0.3, 0.4]}

  # On the table
  - {id: mug_1, type: mug, color: red, position: [0.2, 0.1, 0.79], size: [0.08, 0.08, 0.1], attributes: {material: ceramic}}
  - {id: laptop_1, type: laptop, color: silver, position: [0.2, -0.16, 0.85], size: [0.24, 0.33, 0.22]}
  - {id: mug_2, type: mug, color: blue, position: [-0.05, -0.62, 0.79], size: [0.08, 0.08, 0.1], attributes: {material: ceramic}}
  - {id: bowl_1, type: bowl, color: white, position: [0.3, 0.52, 0.78], size: [0.24, 0.24, 0.08]}
  - {id: apple_1, type: apple, color: red, position: [0.3, 0.52, 0.81], size: [0.08, 0.08, 0.08]}
  - {id: book_1, type: book, color: green, position: [-0.08, 0.45, 0.755], size: [0.22, 0.15, 0.03], yaw: 0.3}

  # The counter, what is built into it, and what is on it
  - {id: counter_1, type: counter, color: beige, position: [2.3, 0.1, 0.45], size: [0.6, 2.6, 0.9]}
  - {id: sink_1, type: sink, color: silver, position: [2.28, 0, 0.81], size: [0.42, 0.55, 0.2]}
  - {id: drawer_1, type: drawer, color: white, position: [2.24, -0.9, 0.74], size: [0.5, 0.5, 0.22]}
  - {id: drawer_2, type: drawer, color: white, position: [2.24, -0.9, 0.49], size: [0.5, 0.5, 0.22]}
  - {id: drawer_3, type: drawer, color: white, position: [2.24, -0.9, 0.24], size: [0.5, 0.5, 0.22]}
  - {id: microwave_1, type: microwave, color: black, position: [2.38, 1.08, 1.05], size: [0.38, 0.5, 0.3]}
  - {id: kettle_1, type: kettle, color: silver, position: [2.35, -0.75, 1.02], size: [0.17, 0.2, 0.24]}
  - {id: mug_3, type: mug, color: red, position: [2.3, -0.96, 0.95], size: [0.08, 0.08, 0.1], attributes: {material: ceramic}}
  - {id: apple_2, type: apple, color: red, position: [2.2, 0.55, 0.94], size: [0.08, 0.08, 0.08]}

  # Beside the counter
  - {id: fridge_1, type: fridge, color: white, position: [2.25, 1.8, 0.9], size: [0.7, 0.7, 1.8]}
  - {id: egg_1, type: egg, color: white, position: [2.2, 1.7, 1.2], size: [0.045, 0.045, 0.06]}
  - {id: stove_1, type: stove, color: black, position: [2.3, -1.52, 0.45], size: [0.6, 0.6, 0.9]}
  - {id: pan_1, type: pan, color: gray, position: [2.25, -1.5, 0.93], size: [0.4, 0.26, 0.06], yaw: 0.5}
  - {id: bin_1, type: trash can, color: gray, position: [2.3, -2.05, 0.3], size: [0.32, 0.32, 0.6]}
