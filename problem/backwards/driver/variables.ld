/* Gathers the validator's variables and constructors, for isolation.hpp to reset and to run. */
SECTIONS {
  .validator_data : ALIGN(64) {
    validator_constructors = .;
    KEEP(validator.o(.init_array))
    validator_data = .;
    validator.o(.data .data.*)
    validator_data_end = .;
  }
} INSERT BEFORE .data;
SECTIONS {
  .validator_zeros : ALIGN(4096) {
    validator_zeros = .;
    validator.o(.bss .bss.* .lbss COMMON)
    validator_zeros_end = .;
    . = ALIGN(4096);
  }
} INSERT AFTER .bss;
