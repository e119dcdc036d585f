"""From words to commands. One set of sentence files feeds the parser, the recognisers and the help."""
