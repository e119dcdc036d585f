"""The rules that every skirmish has, as pure functions from one frozen state to the next."""
