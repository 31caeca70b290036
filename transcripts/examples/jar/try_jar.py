"""Makes a jar of the first argument's capacity, and adds each of the rest to it."""
import sys

from jar import Jar

jar = Jar(int(sys.argv[1]))
for count in sys.argv[2:]:
    print(f"add {count}: {'done' if jar.add(int(count)) else 'refused'}, size {jar.size()}")
