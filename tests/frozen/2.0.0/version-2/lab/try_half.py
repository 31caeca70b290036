from dice import half

print(half(5))
