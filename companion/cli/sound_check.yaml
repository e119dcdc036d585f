# What `companion doctor` says and listens for.
language: en
intents:
  test:
    data:
      - sentences: ["[this is a test] one two three four"]
