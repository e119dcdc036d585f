"""A Legio Cybernetica maniple: robots that follow their programs, and the Controllers who override them."""
