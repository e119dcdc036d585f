"""An opponent for Warhammer 40,000 whose units act on a die roll each."""
