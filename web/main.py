from shell.main import start

start()
