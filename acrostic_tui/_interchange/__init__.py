"""Other programs' puzzle files. Each format has one module, which reads and writes it."""
