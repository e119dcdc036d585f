"""The general's rules and its thinking, as pure functions from one frozen state to the next."""
