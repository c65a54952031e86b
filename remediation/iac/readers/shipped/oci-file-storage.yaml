# Clients and an OCI File Storage mount target. Oracle asks for rules both ways, stateful or not,
# and on the way back the ports are the source's.
# Ports are from https://docs.oracle.com/iaas/Content/File/Tasks/securitylistsfilestorage.htm
given:
  client_group: workers      # either may be set to nothing, to check the other alone
  mount_target_group: fss
  clients: any               # all in that NSG; otherwise their addresses, or their NSG's OCID
  mount_target: any
  nfs_ports: 2048-2050       # a mount target with TLS adds 2051

flows:
  - {name: clients reach the portmapper, expect: allow, ip_version: 4,
     from: $clients, leaves: $client_group, to: $mount_target, enters: $mount_target_group,
     protocol: [tcp, udp], ports: 111}
  - {name: clients reach NFS over TCP, expect: allow, ip_version: 4,
     from: $clients, leaves: $client_group, to: $mount_target, enters: $mount_target_group,
     protocol: tcp, ports: $nfs_ports}
  - {name: clients reach NFS over UDP, expect: allow, ip_version: 4,
     from: $clients, leaves: $client_group, to: $mount_target, enters: $mount_target_group,
     protocol: udp, ports: 2048}
  - {name: the portmapper answers clients, expect: allow, ip_version: 4,
     from: $mount_target, leaves: $mount_target_group, to: $clients, enters: $client_group,
     protocol: [tcp, udp], source_ports: 111}
  - {name: NFS answers clients, expect: allow, ip_version: 4,
     from: $mount_target, leaves: $mount_target_group, to: $clients, enters: $client_group,
     protocol: tcp, source_ports: $nfs_ports}
