"""Text, tables, workbooks and YAML; locks; and files that appear whole or not at all."""
