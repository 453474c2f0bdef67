"""Studies of play and speed. Each module here is one, with a default `COUNT` and a `run(seeds)`."""
