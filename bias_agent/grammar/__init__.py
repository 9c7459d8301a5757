"""From words to clause frames: morphology, the pattern matcher and the clause reader."""
