import csv
import sys

with open(sys.argv[1], newline="") as source:
    rows = [(name.strip().title(), float(degrees))
            for name, degrees in csv.reader(source) if degrees.strip()]
with open(sys.argv[2], "w", newline="") as target:
    csv.writer(target).writerows(sorted(rows))
print("Kept", len(rows), "rows")
if rows:
    print("Mean:", sum(degrees for _, degrees in rows) / len(rows))
