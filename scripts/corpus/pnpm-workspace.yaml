# This file makes the folder a project of its own, which sees the built `beddel` as an app does.
skills:
  dirs: []
