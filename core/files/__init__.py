"""Reading and writing people's files, and telling them what is wrong with one."""
