format: 1
name: toy
plurals: [["^ki", vi]]
