// The grid kit: what any puzzle of marks on a grid needs.
