# Dutch, model-written. This replaces the sentence of ../nl.yaml that does not fit neuter names.
tip-twin-deep: >-
  Een volle lijn kan ook iets zeggen over een lijn met veel lege vakjes. In de onderste lijn is nog maar plaats voor {a-disc}.
  Stond dat symbool in het vijfde vakje, dan waren de overige vakjes {rings} en was de lijn gelijk aan de bovenste.
