print("About", int(input()) / 3)
