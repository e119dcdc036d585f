"""The general: an opponent for 10th and 11th edition Warhammer 40,000, with a plan."""
